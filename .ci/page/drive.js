// Runs the tests of both pages in one browser.

import { after } from "node:test";
import { finish } from "./support.js";
import "./exported.js";
import "./playing.js";

after(finish);
