package org.goconform.toolchains;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.process.Exit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0   | panic: 1~                                  | RETURNED      | panic: 1~ | ''
          2   | panic: 1~2panic: a~>panic: b~              | PANICKED      | panic: 1~2 | a~>panic: b
          2   | 1~runtime: sp=0~fatal error: stack overflow | CRASHED      | 1~        | fatal error: stack overflow~runtime: sp=0~fatal error: stack overflow
          2   | fatal error: runtime: out of memory~       | OUT_OF_MEMORY | ''        | fatal error: runtime: out of memory
          2   | 1~fatal error: all goroutines are asleep - deadlock!~~goroutine 1 | DEADLOCKED | 1~ | all goroutines are asleep - deadlock!
          2   | 1~panic: runtime error: nil~runtime.sigpanic()~>os.go:3~runtime.handleEvent()~ | DEADLOCKED | 1~ | all goroutines are asleep - deadlock!
          139 | 1~                                         | CRASHED       | 1~        | exit status 139
          0   | @goconform begin 0 @~                      | RETURNED      | @goconform begin 0 @~ | ''
          2   | panic: grÃ¶Ã\u009fe~                        | PANICKED      | ''        | größe
          1   | conform.go:3:1: no                         | REJECTED      | ''        | conform.go:3:1: no
          2   | panic: a~goroutine 1 [running]:~panic({0x1})~>p.go:1~f(0xc0, 0x1?)~>f.go:2 +0x6d | PANICKED | '' | a~f~>f.go:2
          """)
  void tellsTheProgramsOutputFromTheRuntimesWords(
      int status, String stderr, Ending ending, String output, String detail) {
    Transcript read =
        Console.USUAL
            .read(new Exit(status, "", text(stderr), Optional.empty()), Markers.NONE)
            .get(0);

    assertThat(read).isEqualTo(new Transcript(text(output), ending, text(detail)));
  }

  private static String text(String cell) {
    return cell.replace('~', '\n').replace('>', '\t');
  }
}
