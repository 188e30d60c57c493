import type { WorkshopModule } from "../../shelf/workshop/module";

export default { print: {} } satisfies WorkshopModule;
