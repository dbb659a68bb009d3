package org.goconform.toolchains;

import java.util.List;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Transcript;

/** Small programs. */
public final class Samples {
  private Samples() {}

  public static Program main(String statements) {
    return file("func main() {\n" + statements + "\n}");
  }

  public static Program file(String declarations) {
    return Program.parse("sample", "package main\n\n" + declarations + "\n");
  }

  /** Prints {@code number}, through names that all such programs share. */
  public static Program printing(int number) {
    return file(
        "type T struct{ g int }\n\nvar g = T{g: " + number + "}\n\nfunc main() {\nprintln(g.g)\n}");
  }

  /** Prints {@code number}, and then indexes out of range. */
  public static Program panicking(int number) {
    return main("s := []int{" + number + "}\nprintln(s[0])\nprintln(s[len(s)])");
  }

  /** Each transcript as its ending and its output on one line. */
  public static List<String> brief(List<Transcript> transcripts) {
    return transcripts.stream()
        .map(t -> (t.ending() + " " + t.output().replace('\n', ' ')).strip())
        .toList();
  }
}
