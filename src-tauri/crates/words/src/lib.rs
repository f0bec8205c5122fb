//! Greenwave's words, in the Fluent files under `locales`. The page reads those in each language's `page` folder.
