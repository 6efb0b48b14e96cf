import "./listen.css";

export { Certificate } from "./Certificate";
export { Listening } from "./Listening";
export { Microphones, MissingReferee } from "./Microphones";
