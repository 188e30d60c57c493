export { useObserved } from "../observable";
export { Avatar, seatColour } from "./Avatar";
export { Button, FileButton, IconButton, LinkButton, useTask } from "./Button";
export { classes } from "./classes";
export { announce, forgetAnnounced } from "./device/announce";
export { useBack } from "./device/back";
export { useCataloguePart } from "./device/language";
export { animate, flyFrom, flyTo, reducedMotion, shake } from "./device/motion";
export { copyText, download } from "./device/share";
export {
  muted,
  type Note,
  playSound,
  setMuted,
  soundOutput,
  stopSounds,
  vibrate,
} from "./device/sound";
export { canSpeak, speak, stopSpeaking } from "./device/speech";
export { Choice, type Option, Select, Stepper, Switch, TextArea, TextField } from "./fields";
export { clockText, useCountdown, useLongPress, useMedia, useNewEvents } from "./hooks";
export { QrCode } from "./QrCode";
export { Loading, Screen, useTitle } from "./Screen";
export { ask, dismissQuestion, Sheet } from "./Sheet";
export { clearToasts, explain, toast, toastError } from "./toast";
