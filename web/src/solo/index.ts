// Today's séance, the story and the record. The shell fetches them when they are first needed.
import "./solo.css";
import { Arrival } from "./Moving";
import { Opening, title } from "./Opening";
import { NextStep, Outcome } from "./Outcome";
import { RecordPage } from "./RecordPage";
import { StoryPage } from "./StoryPage";

export default { Arrival, Opening, title, Outcome, NextStep, RecordPage, StoryPage };
