// Generated from Python by `make types`.

export interface Exported {
  RefusalJson?: RefusalJson;
  Words?: Words;
}
/**
 * Its sentence is the message `refusal-<code>`.
 */
export interface RefusalJson {
  code: string;
  params: {
    [k: string]: string | number | Words;
  };
}
/**
 * A sentence that each reader puts into their own language.
 */
export interface Words {
  id: string;
  params: {
    [k: string]: string | number | Words;
  };
}
