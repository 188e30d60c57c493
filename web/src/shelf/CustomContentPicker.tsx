// The lobby's choice of a card set or a picture pack. On the wire, custom content is `extras`.
import type { OptionsProps } from "../game";
import type { ShelfView } from "../schemas/shelf";
import { Select, toastError } from "../ui";
import { t } from "../words";
import { putOnTable, useShelf } from "./api";

/** Stands for content that came from another shelf or with the server, or has changed since. */
const FOREIGN = "";

/** What a snapshot says of the custom content on its table. */
export type ContentLabel = {
  name: string;
  size: number;
  /** Changes whenever the content does. */
  edition?: string;
};

interface CustomContentPickerProps extends OptionsProps {
  /** The items on the shelf that this game can use. */
  itemsOn(shelf: ShelfView): (ContentLabel & { id: string })[];
  /** The field's label. */
  label: string;
  /** The option that takes the content off the table. */
  none: string;
  /** The link to the workshop, shown while the shelf has nothing to offer. */
  invitation: string;
  /** What a guest reads in place of the field. */
  describe(content: ContentLabel): string;
}

function HostChoice({
  snapshot,
  table,
  itemsOn,
  label,
  none,
  invitation,
}: CustomContentPickerProps) {
  const shelf = useShelf().value;
  if (!shelf) return null;
  const items = itemsOn(shelf).filter(({ size }) => size > 0);
  const inUse = snapshot.extras as ContentLabel | null;
  const match = items.find(({ edition }) => edition === inUse?.edition);
  if (!items.length && !inUse) {
    return (
      <p class="shop-small">
        <a href="#/workshop">{invitation}</a>
      </p>
    );
  }
  const foreign = inUse && !match ? [t("shop-extras-foreign", { name: inUse.name })] : [];
  function put(item: string | null) {
    if (item !== FOREIGN) putOnTable(table.request, snapshot.code, item).catch(toastError);
  }
  return (
    <Select
      label={label}
      options={[
        { value: null, label: none },
        ...items.map(({ id, name, size }) => ({ value: id, label: `${name} (${size})` })),
        ...foreign.map((label) => ({ value: FOREIGN, label })),
      ]}
      value={inUse && (match?.id ?? FOREIGN)}
      onChange={put}
    />
  );
}

/** The host picks the table's custom content from their shelf, and guests are told what it is. */
export function CustomContentPicker(props: CustomContentPickerProps) {
  const inUse = props.snapshot.extras as ContentLabel | null;
  if (props.change) return <HostChoice {...props} />;
  return inUse && <p>{props.describe(inUse)}</p>;
}
