import { type MessagePort, workerData } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import { SOLVER } from "../../analysis/questions.ts";

expose(SOLVER, workerData as MessagePort & Endpoint);
