package org.goconform.spec.rules;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * A Go example from the book, with what it prints.
 *
 * @param name the id of its rule, or the heading above it
 * @param code as the book shows it: a file without its package clause, or just the body of main
 */
public record Example(String name, String code, List<Output> outputs) {
  private static final Pattern MAIN = Pattern.compile("(?m)^func main\\(\\)");

  /**
   * What an example prints.
   *
   * @param only the word size ({@code 32-bit}) or profile name that it holds for; empty for all
   * @param panics whether the program then ends in a panic
   */
  public record Output(String only, List<String> lines, boolean panics) {
    /** The lines as {@link Transcript#output} has them. */
    public String text() {
      return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    public Ending ending() {
      return panics ? Ending.PANICKED : Ending.RETURNED;
    }

    /** Whether the run printed just this and ended this way. */
    public boolean matches(Transcript transcript) {
      return transcript.ending() == ending() && transcript.output().equals(text());
    }

    private boolean holdsOn(TargetInfo target) {
      return only.isEmpty()
          || only.equals(target.word().bits() + "-bit")
          || target.profile().map(Profile::name).filter(only::equals).isPresent();
    }
  }

  /** The example as a whole Go file. */
  public String source() {
    String declarations =
        MAIN.matcher(code).find()
            ? code
            : "func main() {\n" + code.replaceAll("(?m)^(?=.)", "\t") + "}\n";
    return "package main\n\n" + declarations;
  }

  public Program program() {
    return Program.parse(name, source());
  }

  /** What the target has to print, or empty if the book shows output only for others. */
  public Optional<Output> outputOn(TargetInfo target) {
    return outputs.stream().filter(output -> output.holdsOn(target)).findFirst();
  }
}
