import { retime, timeUp } from "./clock.ts";
import type { Circumstances, Command, Decision } from "./commands.ts";
import { intervene } from "./interventions.ts";
import { overLimit } from "./limits.ts";
import { call, move, rematch, resign } from "./moves.ts";
import { purge } from "./purge.ts";
import { approve, free, leave, seatBot, sit } from "./seating.ts";
import type { Table } from "./table.ts";

export function decide(table: Table, command: Command, circumstances: Circumstances): Decision {
  const decision = byTheRules(table, command, circumstances);
  return (decision.ok && overLimit(table, command)) || decision;
}

/** Without the server's limits, which an older history need not have kept to. */
export function byTheRules(table: Table, command: Command, circumstances: Circumstances): Decision {
  switch (command.type) {
    case "sit":
      return sit(table, command.by, command.salt, command.autoApprove);
    case "seat-bot":
      return seatBot(table, command.by, command.bot);
    case "leave":
      return leave(table, command.by);
    case "free":
      return free(table, command.by, command.seat);
    case "approve":
      return approve(table, command.by);
    case "move":
      return move(table, command, circumstances);
    case "resign":
      return resign(table, command.by);
    case "call":
      return call(table, command.by);
    case "rematch":
      return rematch(table, command.by, command.table, command.replaces);
    case "intervene":
      return intervene(table, command.by, command.gmAct, command.reason, circumstances);
    case "purge":
      return purge(table, command);
    case "retime":
      return retime(table, circumstances.now);
    case "time-up":
      return timeUp(table, circumstances);
  }
}
