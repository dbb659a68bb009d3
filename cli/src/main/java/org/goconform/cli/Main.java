package org.goconform.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.goconform.cli.report.Version;
import org.goconform.cli.terminal.Console;
import org.goconform.runner.Shard;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The entry point. */
@Command(
    name = "goconform",
    description =
        "Checks that an implementation of Go gets strings, slices, maps and value layout right.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footerHeading = "%n",
    footer = {
      "Exit status: 0 conforms, 1 a violation was found, 2 could not run.",
      "Start with 'goconform check'. 'goconform COMMAND --help' lists a command's options."
    },
    versionProvider = Main.Release.class)
public final class Main {
  static final int COULD_NOT_RUN = 2;
  static final List<String> COMMANDS =
      List.of(
          "check", "run", "exec", "reduce", "rules", "targets", "diff", "expect", "merge", "report",
          "export", "judge");

  /** The evaluator recurses as deeply as the Go program does. */
  private static final long STACK_BYTES = 256 << 20;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] arguments) {
    boolean interactive =
        System.getenv("CI") == null && !"dumb".equals(System.getenv("TERM")) && Ansi.AUTO.enabled();
    Console console = new Console(utf8(FileDescriptor.out), utf8(FileDescriptor.err), interactive);
    try {
      Launcher.follow();
      new Thread(
              null,
              () -> System.exit(Launcher.status(run(console, arguments))),
              "goconform",
              STACK_BYTES)
          .start();
    } catch (OutOfMemoryError noThread) {
      console.complain("Java cannot start a thread: " + noThread.getMessage());
      new StaleReports(arguments).replace(console);
      System.exit(COULD_NOT_RUN);
    }
  }

  /** Runs a command line and gives its exit status. */
  public static int run(Console console, String... arguments) {
    Problems problems = new Problems(console);
    StaleReports stale = new StaleReports(arguments);
    try {
      Callable<Integer> command = RunCommand.plain(console, arguments);
      command = command == null ? ExecCommand.plain(console, arguments) : command;
      if (command == null) {
        CommandLine parser = parser(console, arguments);
        CommandLine.ParseResult parsed = parser.parseArgs(arguments);
        Problems.requireAllMatched(parsed);
        if (CommandLine.printHelpIfRequested(parsed)) {
          return 0;
        }
        if (!parsed.hasSubcommand()) {
          parser.usage(parser.getErr());
          return COULD_NOT_RUN;
        }
        command = parsed.subcommand().commandSpec().commandLine().getCommand();
      }
      int status = command.call();
      if (console.out().checkError()) {
        throw new CannotRun("standard output cannot be written");
      }
      return status;
    } catch (Exception | Error e) {
      // Left to the JVM, a fault of ours would exit with 1 and so blame the target.
      problems.explain(e);
      stale.replace(console);
      return COULD_NOT_RUN;
    }
  }

  private static CommandLine parser(Console console, String[] arguments) {
    CommandLine parser = new CommandLine(new Main());
    // Reading a command's options takes a noticeable part of the start-up, so read only one's.
    boolean named = arguments.length > 0 && COMMANDS.contains(arguments[0]);
    for (String name : named ? List.of(arguments[0]) : COMMANDS) {
      parser.addSubcommand(name, command(name, console));
    }
    return parser
        .registerConverter(Shard.class, converter(Shard::parse))
        .registerConverter(GoVersion.class, converter(GoVersion::parse))
        .registerConverter(Duration.class, converter(Durations::parse))
        .registerConverter(Long.class, number(Long::valueOf))
        .registerConverter(Integer.class, number(Integer::valueOf))
        .registerConverter(int.class, number(Integer::valueOf))
        .setExpandAtFiles(false)
        .setUnmatchedArgumentsAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(26)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(console.interactive() ? Ansi.ON : Ansi.OFF))
        .setOut(new PrintWriter(console.out(), true, StandardCharsets.UTF_8))
        .setErr(new PrintWriter(console.err(), true, StandardCharsets.UTF_8));
  }

  private static Callable<Integer> command(String name, Console console) {
    return switch (name) {
      case "check" -> new CheckCommand(console);
      case "run" -> new RunCommand(console);
      case "exec" -> new ExecCommand(console);
      case "reduce" -> new ReduceCommand(console);
      case "rules" -> new RulesCommand(console);
      case "targets" -> new TargetsCommand(console);
      case "diff" -> new DiffCommand(console);
      case "expect" -> new ExpectCommand(console);
      case "merge" -> new MergeCommand(console);
      case "report" -> new ReportCommand(console);
      case "export" -> new ExportCommand(console);
      case "judge" -> new JudgeCommand(console);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parse) {
    return text -> {
      try {
        return parse.apply(text);
      } catch (CannotRun e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }

  private static <T> CommandLine.ITypeConverter<T> number(Function<String, T> parse) {
    return text -> {
      try {
        return parse.apply(text);
      } catch (NumberFormatException e) {
        throw new TypeConversionException("'" + text + "' is not a whole number, or is too large");
      }
    };
  }

  private static PrintStream utf8(FileDescriptor descriptor) {
    return new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }

  static final class Release implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"goconform " + Version.CURRENT};
    }
  }
}
