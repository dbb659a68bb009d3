package org.goconform.spec.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.spec.GoTools;
import org.goconform.spec.Program;
import org.goconform.spec.Samples;
import org.goconform.spec.syntax.Expression.Paren;
import org.goconform.spec.syntax.SourceFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrinterTest {
  @Test
  void aFormattedFileIsPrintedAsItIs() {
    String source = Samples.resource("formatted.go");

    assertThat(Printer.print(Program.parse("x.go", source).syntax())).isEqualTo(source);
  }

  @Property(tries = 500, seed = "1")
  void printThenParseIsTheIdentity(@ForAll Random random) {
    SourceFile tree = new RandomTrees(random).file();

    Program printed = Program.of("x.go", tree);

    assertThat(printed.syntax().rewrite(node -> node instanceof Paren paren ? paren.inner() : node))
        .as(printed.source())
        .isEqualTo(tree);
    assertThat(Program.of("x.go", printed.syntax()).syntax()).isEqualTo(printed.syntax());
  }

  @Test
  void gofmtFindsNothingToChange(@TempDir Path folder) throws Exception {
    RandomTrees trees = new RandomTrees(new Random(1));
    Files.writeString(folder.resolve("sample.go"), Samples.resource("formatted.go"));
    for (int i = 0; i < 300; i++) {
      Files.writeString(folder.resolve(i + ".go"), Printer.print(trees.file()));
    }

    assertThat(GoTools.run(folder, "gofmt", "-d", ".")).isEmpty();
  }
}
