export { Card, CardBack, describe, Flavour, KIND_ICONS, typeLine } from "./Card";
export { byId, type Faces, faceIn, useFaces, useTableFaces } from "./faces";
