import { IncomingMessage } from "node:http";

const asked = new WeakSet<IncomingMessage>();

/** Java's client and `curl --http2` offer an upgrade to h2c. Node would hand that to the WebSocket server too. */
export class WebSocketUpgradesOnly extends IncomingMessage {
  get upgrade(): boolean {
    return asked.has(this) && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(wanted: boolean) {
    if (wanted) asked.add(this);
    else asked.delete(this);
  }
}
