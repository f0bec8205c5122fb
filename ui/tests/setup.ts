import { useLanguage } from "../src/kit/words";

useLanguage("en");
