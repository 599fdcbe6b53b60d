import { RuleError } from "../../src/rules/error.ts";
import { say } from "../cli/say.ts";

/** A mistake in how a contributor called a script. Players never see one, so it is not translated. */
export class UsageError extends Error {}

/** Runs the body of a script. A refusal is printed without a stack, and gives exit status 2. */
export async function runScript(body: () => unknown): Promise<void> {
  try {
    await body();
  } catch (error) {
    if (error instanceof RuleError) console.error(say(`Error.${error.code}`, error.data));
    else if (error instanceof UsageError || isBadArgument(error)) console.error(error.message);
    else throw error;
    process.exitCode = 2;
  }
}

const isBadArgument = (error: unknown): error is Error =>
  error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
