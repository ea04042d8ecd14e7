/** The messages of lib/words/en.json, as tools/catalogue-plugin.ts compiles them. */
declare module '$catalogue' {
  type Compiled<Source> = Source extends string
    ? (params?: object) => string
    : { readonly [Key in keyof Source]: Compiled<Source[Key]> };

  const sections: Compiled<typeof import('./lib/words/en.json')>;
  export = sections;
}
