// All that a game's screens take from the shell. web/README.md describes it.
export { isolate, language, list, loadText, lookUp, refusalText, rich, t, type TextKey } from "../text";
export { announce, toast, useAnnounce } from "./announce";
export { api, ApiError, request, url } from "./api";
export { Button, IconButton } from "./Button";
export { Choice, Stepper, Toggle } from "./controls";
export { Countdown, useCountdown } from "./Countdown";
export { Emblem, useSeatColour } from "./Emblem";
export { useBack } from "./history";
export { Hint } from "./Hint";
export { useChange, useMedia, useReducedMotion } from "./hooks";
export { Icon } from "./Icon";
export { Name, Player } from "./Name";
export { Confirm, Sheet } from "./Sheet";
export { bell, noise, sounds, tone, vibrate } from "./sound";
export { load, save, useStored } from "./storage";
export { useSignals, useTable } from "./table";
export { TextField } from "./TextField";
