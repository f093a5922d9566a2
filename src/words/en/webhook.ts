export const WEBHOOK = {
  "webhook.approval": "A GM's approval is wanted.",
  "webhook.turn": "It is {who}'s turn.",
  "webhook.call": "{who} has called the GM.",
  "webhook.table": "{game}: {players}",
};
