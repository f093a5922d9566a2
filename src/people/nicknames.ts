import { at } from "../core/lists.ts";

const QUALITIES = `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Dazzling Eager Fearless
Friendly Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Radiant Silver
Snowy Sparkly Speedy Starry Sunny Swift Witty Zesty Zippy`.split(/\s/);

const ANIMALS = `Badger Bison Cheetah Crane Dolphin Dragon Eagle Falcon Finch Fox Gecko Hare Hedgehog Heron Jaguar
Kestrel Kiwi Koala Lemur Leopard Lion Llama Lynx Meerkat Narwhal Ocelot Orca Otter Owl Panda Panther Penguin Puffin
Raven Robin Squirrel Swan Tiger Toucan Turtle`.split(/\s/);

/** A name that any child can be given, such as "Plucky Otter". `random` gives numbers from 0 up to 1. */
export function makeNickname(random: () => number): string {
  return [QUALITIES, ANIMALS].map((words) => at(words, Math.floor(random() * words.length))).join(" ");
}
