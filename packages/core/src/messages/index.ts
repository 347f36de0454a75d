// @fisherkit/core/messages: for packages and apps that make messages or put them into words.

export * from "./message.ts";
export * from "./wording.ts";
