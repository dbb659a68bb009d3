package org.goconform.properties.strange;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.goconform.properties.generators.Dice;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

/**
 * Users' programs lean on open choices in ways that the rules' generators avoid. No legal run is a
 * violation.
 */
class OpenChoicesTest {
  private static final int PROGRAMS = Integer.getInteger("goconform.tries", 600);

  private static final List<String> ANYWHERE =
      List.of(
          "n++",
          "n += #",
          "n = n*3 + #",
          "n ^= #",
          "x = #",
          "x = 1",
          "x += n",
          "println(#)",
          "println(#, #)",
          "m[#] = #",
          "m[#]++",
          "m[#] = 0",
          "delete(m, #)",
          "o[#] = #",
          "o[#] += #",
          "o = m",
          "clear(o)",
          "s = append(s, #)",
          "t = append(s, #)",
          "s = append(t, s...)[:2]",
          "t = s[1:]",
          "t = s[:2:2]",
          "t = append(t, #)",
          "s[0] = #",
          "s[0] += #",
          "t[0]++",
          "s = s[:#]",
          "p = &s[0]",
          "*p += #",
          "copy(s, t)",
          "a[#&1] = #",
          "a[0] += #",
          "x, s[0] = #, #",
          "println(cap(s))",
          "x = cap(t)");
  private static final List<String> NUMBERS =
      List.of(
          "0", "1", "2", "3", "x", "n&3", "len(m)", "m[1]", "o[2]", "s[0]", "t[0]", "*p", "a[0]",
          "f()", "len(s)", "same(x)");

  private record Loop(String header, List<String> variables) {}

  private static final List<Loop> LOOPS =
      List.of(
          new Loop("for range m {", List.of()),
          new Loop("for k := range m {\n_ = k", List.of("k")),
          new Loop("for _, v := range m {\nprintln(v)", List.of("v")),
          new Loop("for k, v := range m {\nprintln(k&1, v+x)", List.of("k", "v")),
          new Loop("for k, v := range m {\nprintln(k, v)", List.of("k", "v")),
          new Loop("for k := range m {\nprintln(n, k, s[k&1])", List.of("k")),
          new Loop("for _, v := range m {\nprintln(x, v, t[v])", List.of("v")),
          new Loop("for k, v := range m {\nn += k * v", List.of("k", "v")));

  @Test
  void theJudgeNeverBlamesALegalRuntime() {
    List<Target> targets = StrangeRuntimesTest.targets();
    int conforming = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Dice dice = new Dice(seed);
      Program program = Program.parse("open.go", program(dice));
      DrivenTarget target = (DrivenTarget) dice.pick(targets);
      Transcript transcript = target.run(program, seed, 200);

      if (transcript.ending() != Ending.TIMED_OUT) {
        Judgement judgement = Judge.judge(program, target.info(), transcript);
        assertThat(judgement.kind())
            .as(
                "%s%s%s on %s",
                program.source(),
                transcript.output(),
                judgement.explanation(),
                target.info().name())
            .isIn(Judgement.Kind.CONFORMS, Judgement.Kind.UNDECIDED);
        conforming += judgement.kind() == Judgement.Kind.CONFORMS ? 1 : 0;
      }
    }
    assertThat(conforming).isGreaterThan(PROGRAMS * 3 / 4);
  }

  private static String program(Dice dice) {
    Loop loop = dice.pick(LOOPS);
    return """
        package main
        var n, x int
        var a [2]int
        var s, t = append([]int{1}, 2), append([]int{3}, 1)
        var p = &a[1]
        var m, o = map[int]int{0: 1, 1: 1, 2: %d}, map[int]int{}
        func f() int { x++; s[0]++; return x & 3 }
        func same(i int) int { return i }
        func main() {
        %s
        %s
        %s
        }
        %s
        println(n, x, a[0], a[1], len(m), m[1], len(o), o[1], len(s), len(t), s[0], t[0])
        }
        """
        .formatted(
            dice.between(1, 2),
            statements(dice, List.of()),
            loop.header(),
            statements(dice, loop.variables()),
            statements(dice, List.of()));
  }

  private static String statements(Dice dice, List<String> variables) {
    String forms =
        String.join(
            "\n",
            dice.several(
                dice.below(3),
                () ->
                    dice.oneIn(4)
                        ? "if # == # {\n" + dice.pick(ANYWHERE) + "\n}"
                        : dice.pick(ANYWHERE)));
    return Pattern.compile("#")
        .matcher(forms)
        .replaceAll(
            hole ->
                "(" + dice.pick(variables.isEmpty() || dice.flip() ? NUMBERS : variables) + ")");
  }
}
