// `node build.js FOLDER` writes every pack there, as text.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalogue } from "./build/catalogue.js";
import { convert, picturePacks } from "./build/pictures.js";
import { wordPacks } from "./build/words.js";

const [folder] = process.argv.slice(2);
const pictured = readCatalogue().map((subject) => ({ ...subject, picture: convert(subject) }));
const packs = new Map([...picturePacks(pictured), ...wordPacks(pictured)]);

mkdirSync(folder, { recursive: true });
for (const [name, text] of packs) writeFileSync(join(folder, `${name}.txt`), text);
