// What older browsers lack. Only they load it.
import "core-js/modules/es.array.at";
import "core-js/modules/es.array.find-last";
import "core-js/modules/es.object.has-own";
import "core-js/modules/es.string.at-alternative";
import "core-js/modules/es.string.replace-all";
import { mendFlexGaps } from "./flexGaps";

mendFlexGaps();
