// The keys that `t` accepts: those of every English file.
export type TextKey =
  | keyof typeof import("./en/medium/bot.json")
  | keyof typeof import("./en/medium/game.json")
  | keyof typeof import("./en/medium/lists.json")
  | keyof typeof import("./en/medium/sets.json")
  | keyof typeof import("./en/mysterium/bots.json")
  | keyof typeof import("./en/mysterium/game.json")
  | keyof typeof import("./en/mysterium/motifs.json")
  | keyof typeof import("./en/mysterium/pictures.json")
  | keyof typeof import("./en/sharing/sharing.json")
  | keyof typeof import("./en/shell/frame.json")
  | keyof typeof import("./en/shell/hosting.json")
  | keyof typeof import("./en/shell/table.json")
  | keyof typeof import("./en/site/site.json")
  | keyof typeof import("./en/solo/solo.json")
  | keyof typeof import("./en/solo/story.json");
