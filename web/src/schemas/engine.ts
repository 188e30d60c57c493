// Generated from Python by `make types`.

export interface Exported {
  RefusalJson?: RefusalJson;
  Message?: Message;
}
/**
 * Its sentence is the message `refusal-<code>`.
 */
export interface RefusalJson {
  code: string;
  params: {
    [k: string]: string | number | Message;
  };
}
/**
 * A sentence that each reader puts into their own language.
 */
export interface Message {
  id: string;
  params: {
    [k: string]: string | number | Message;
  };
}
