import { at } from "../core/lists.ts";
import { message, type Words } from "../core/message.ts";

export const QUALITIES =
  `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Dazzling Eager Fearless
Friendly Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Radiant Silver
Snowy Sparkly Speedy Starry Sunny Swift Witty Zesty Zippy`.split(/\s/);

/** Each has a picture of its own on every device that Brink runs on. */
const PICTURES = new Map(
  `Badger🦡 Bear🐻 Beaver🦫 Bee🐝 Bison🦬 Butterfly🦋 Camel🐫 Cat🐱 Crab🦀 Deer🦌 Dolphin🐬 Dragon🐉 Duck🦆 Eagle🦅
  Flamingo🦩 Fox🦊 Frog🐸 Gecko🦎 Giraffe🦒 Hare🐇 Hedgehog🦔 Horse🐴 Kangaroo🦘 Koala🐨 Leopard🐆 Lion🦁 Llama🦙
  Octopus🐙 Otter🦦 Owl🦉 Panda🐼 Parrot🦜 Penguin🐧 Raccoon🦝 Seal🦭 Swan🦢 Tiger🐯 Turtle🐢 Wolf🐺 Zebra🦓`
    .split(/\s+/)
    .map((both) => [both.slice(0, -2), both.slice(-2)]),
);

export const ANIMALS: readonly string[] = [...PICTURES.keys()];

/** The animal in a name, or paw prints for a name with none. */
export function pictureOf(name: string): string {
  return name.split(" ").flatMap((word) => PICTURES.get(word) ?? [])[0] ?? "🐾";
}

/** A name that any child can be given, such as "Plucky Otter". `random` gives numbers from 0 up to 1. */
export function makeNickname(random: () => number): string {
  return [QUALITIES, ANIMALS].map((words) => at(words, Math.floor(random() * words.length))).join(" ");
}

/** A nickname is stored in English, and each reader sees it in their own language. Any other name is as it is. */
export function nicknameInWords(name: string): Words {
  const [quality = "", animal = "", more] = name.split(" ");
  if (more !== undefined || !QUALITIES.includes(quality) || !PICTURES.has(animal)) return name;
  return message("nickname", {
    animal,
    quality: message("nickname.quality", { quality }),
    feminine: message("nickname.feminine", { quality }),
  });
}
