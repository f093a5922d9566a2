import { RemoteSolver } from "../../analysis/remote.ts";
import SolverWorker from "./worker.ts?worker";

export const solver = new RemoteSolver((ended) => {
  const worker = new SolverWorker();
  worker.onerror = () => {
    worker.terminate();
    ended();
  };
  return { endpoint: worker, stop: () => worker.terminate() };
});
