package org.goconform.cli;

import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.goconform.cli.terminal.Console;
import org.goconform.spec.CannotRun;
import org.goconform.spec.text.Nearest;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Turns whatever stops a command into a message. Only a fault of ours gets a stack trace. */
final class Problems {
  private final Console console;

  Problems(Console console) {
    this.console = console;
  }

  /** Refuses the first argument that is neither a command, an option nor a parameter. */
  static void requireAllMatched(ParseResult parsed) {
    for (ParseResult part = parsed; part != null; part = part.subcommand()) {
      if (!part.unmatched().isEmpty()) {
        throw new CannotRun(unmatched(part.commandSpec(), part.unmatched().get(0)));
      }
    }
  }

  private static String unmatched(CommandSpec command, String argument) {
    if (argument.startsWith("-")) {
      List<String> names = command.options().stream().map(option -> option.longestName()).toList();
      return Nearest.unknown("option", argument.split("=", 2)[0], names);
    }
    if (command.parent() == null) {
      return argument.equals("help") || argument.equals("version")
          ? Nearest.unknown("command", argument, List.of("--" + argument))
          : Nearest.unknown("command", argument, Main.COMMANDS);
    }
    return "unexpected argument '" + argument + "'; " + seeHelp(command);
  }

  private static String seeHelp(CommandSpec command) {
    return "see '" + command.qualifiedName() + " --help'";
  }

  void explain(Throwable problem) {
    if (problem instanceof ParameterException usage) {
      String message = String.valueOf(usage.getMessage());
      console.complain(
          Character.toLowerCase(message.charAt(0))
              + message.substring(1)
              + "; "
              + seeHelp(usage.getCommandLine().getCommandSpec()));
    } else if (problem instanceof CannotRun) {
      console.complain(String.valueOf(problem.getMessage()));
    } else if (problem instanceof InvalidPathException path) {
      console.complain(
          path.getInput() + ": not a valid file name in this locale; try LC_ALL=C.UTF-8");
    } else if (problem instanceof UncheckedIOException io) {
      console.complain("input or output failed: " + io.getCause());
    } else if (problem instanceof OutOfMemoryError) {
      console.complain(
          "out of memory; allow more with GOCONFORM_JAVA_OPTIONS=-Xmx4g, or use fewer --threads");
    } else {
      console.complain("internal error; please report it with this trace");
      problem.printStackTrace(console.err());
    }
  }
}
