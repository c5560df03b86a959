/** What a person is shown in order to choose an encoding: readings, an excerpt, and what each choice would lead to. */
export * from "./excerpt.js";
export * from "./outcomes.js";
export * from "./readings.js";
