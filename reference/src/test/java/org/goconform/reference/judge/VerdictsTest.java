package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.Programs;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Programs with the verdict on each of several outputs, from the text files beside this class. In
 * an output, | ends a line, and a word in angle brackets at the end says how the run ended.
 */
class VerdictsTest {
  private static final DrivenTarget GC =
      ReferenceTarget.of("gc", Profiles.BUILT_IN.named("gc-1.26"));
  private static final Pattern VERDICT =
      Pattern.compile(
          "(?m)^(conforms|violation|undecided): (.*?)(?:<(panic|deadlock|hang|crash|exit (\\d+))>)?$");

  @TestFactory
  List<DynamicTest> eachOutputGetsItsVerdict() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String file : List.of("methods.txt", "channels.txt", "library.txt")) {
      try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream(file))) {
        Pattern.compile("(?m)^== ")
            .splitAsStream(new String(in.readAllBytes(), StandardCharsets.UTF_8))
            .skip(1)
            .forEach(text -> addCase(text, tests));
      }
    }
    return tests;
  }

  private static void addCase(String text, List<DynamicTest> tests) {
    String name = text.substring(0, text.indexOf('\n'));
    Program program = Programs.of(VERDICT.matcher(text.substring(name.length())).replaceAll(""));
    tests.add(
        DynamicTest.dynamicTest(
            name + ": the reference's own",
            () -> expect(program, GC.run(List.of(program), 1).get(0), "conforms")));
    for (Matcher line = VERDICT.matcher(text); line.find(); ) {
      Transcript transcript = transcript(line);
      String verdict = line.group(1);
      tests.add(
          DynamicTest.dynamicTest(
              name + ": " + line.group(), () -> expect(program, transcript, verdict)));
    }
  }

  private static Transcript transcript(Matcher line) {
    String output = line.group(2).replace('|', '\n');
    if (line.group(4) != null) {
      return Transcript.exited(output, Integer.parseInt(line.group(4)));
    }
    Ending ending =
        switch (Objects.requireNonNullElse(line.group(3), "")) {
          case "panic" -> Ending.PANICKED;
          case "deadlock" -> Ending.DEADLOCKED;
          case "hang" -> Ending.TIMED_OUT;
          case "crash" -> Ending.CRASHED;
          default -> Ending.RETURNED;
        };
    return new Transcript(output, ending, "");
  }

  private static void expect(Program program, Transcript transcript, String verdict) {
    Judgement judgement = Judge.judge(program, GC.info(), transcript);
    assertThat(judgement.kind().name().toLowerCase(Locale.ROOT))
        .as(judgement.explanation())
        .isEqualTo(verdict);
  }
}
