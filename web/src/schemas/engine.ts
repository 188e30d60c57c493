// Generated from Python by `make types`.

export interface Exported {
  Message?: Message;
  RefusalJson?: RefusalJson;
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
/**
 * A refusal as the API sends it. Its sentence is the message `refusal-<code>`.
 */
export interface RefusalJson {
  code: string;
  params: {
    [k: string]: string | number | Message;
  };
}
