export { about, chooseAddress, sharedAddress, shareLink } from "./about";
export { playerName } from "./name";
export { randomId } from "./random";
export { type Call, type Problem, Refused, request, requestJson } from "./request";
export { isStored, recall, remember } from "./storage";
export { fetchFile, hasServer } from "./transport";
