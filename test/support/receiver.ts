import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A stand-in for a webhook's receiver, on loopback. `answer` can hold or refuse a message. */
export async function receiver(answer = (response) => response.writeHead(204).end()) {
  const [messages, requests] = [[], []];
  const server = createServer(async (request, response) => {
    messages.push(await json(request));
    requests.push(request);
    answer(response, messages.length);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const hangUp = () => server.closeAllConnections();
  onTestFinished(() => {
    server.close();
    hangUp();
  });
  return { messages, requests, hangUp, webhook: `http://127.0.0.1:${server.address().port}/hook` };
}
