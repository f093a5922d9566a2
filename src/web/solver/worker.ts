import { expose } from "comlink";
import { SOLVER } from "../../analysis/questions.ts";

expose(SOLVER);
