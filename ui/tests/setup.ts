import { useLanguage } from "../src/kit/words";

await useLanguage("en");
