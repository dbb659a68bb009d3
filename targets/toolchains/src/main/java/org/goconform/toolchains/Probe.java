package org.goconform.toolchains;

import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.batch.Build;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;

/**
 * Runs a first, trivial program. An implementation that is not set up right then gives one clear
 * error, and not a failure for every rule.
 */
final class Probe {
  static final String PRINT_WORD_SIZE = "println(32 << (^uint(0) >> 63))";

  private Probe() {}

  /** The word size that the toolchain builds for. */
  static WordSize word(String target, Toolchain toolchain) {
    String source = "package main\n\nfunc main() {\n\t" + PRINT_WORD_SIZE + "\n}\n";
    return word(target, Build.once(toolchain, source, Markers.NONE));
  }

  /** The word size in the transcript of a program that prints it. */
  static WordSize word(String target, Transcript transcript) {
    if (transcript.ending() != Ending.RETURNED || !transcript.output().matches("(32|64)\n")) {
      throw failed(target, transcript);
    }
    return transcript.output().startsWith("32") ? WordSize.BITS_32 : WordSize.BITS_64;
  }

  static CannotRun failed(String target, Transcript transcript) {
    String step = transcript.ending() == Ending.REJECTED ? "build" : "run";
    String said = Console.brief(transcript.detail() + "\n" + transcript.output());
    return new CannotRun("target '" + target + "' cannot " + step + " a trivial program: " + said);
  }
}
