/** For the copy of a state that one move changes. */
export type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };
