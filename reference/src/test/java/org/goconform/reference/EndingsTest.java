package org.goconform.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

/** What the evaluator says of a program that does not return, and what it leaves behind. */
class EndingsTest {
  @Test
  void aPanicIsDescribedAsGcDescribesIt() {
    String types =
        """
        type E struct{}
        func (*E) Error() string { return "broken" }
        type S int
        func (S) String() string { return "named" }
        type N string
        """;
    assertThat(detail(types + "func main() { panic(error(&E{})) }")).isEqualTo("panic: broken");
    assertThat(detail(types + "func main() { panic(S(1)) }")).isEqualTo("panic: named");
    assertThat(detail(types + "func main() { panic(N(`x`)) }")).isEqualTo("panic: main.N(\"x\")");
  }

  @Test
  void everyPanicUnderWayIsNamed() {
    assertThat(detail("defer func() { panic(2) }(); panic(1)")).isEqualTo("panic: 1\n\tpanic: 2");
    assertThat(detail("defer func() { panic(recover()) }(); panic(1)"))
        .isEqualTo("panic: 1 [recovered, repanicked]");
  }

  @Test
  void aPanicInTheLibraryHasTheLineOfItsCall() {
    Transcript run =
        Programs.run("import \"strings\"\nfunc main() {\n\n_ = strings.Repeat(`x`, -1)\n}");
    assertThat(run.ending()).isEqualTo(Ending.PANICKED);
    assertThat(run.line()).isEqualTo(5);
  }

  @Test
  void aPanicInAGoroutineEndsTheProgramWithoutMainsDeferredCalls() {
    Transcript run =
        Programs.run("defer println(`no`)\ngo func() {\npanic(`boom`)\n}()\nselect {}");
    assertThat(run)
        .extracting(Transcript::output, Transcript::detail, Transcript::line)
        .containsExactly("", "panic: boom", 5);
  }

  @Test
  void aDeadlockHasTheLineAtWhichMainWaits() {
    Transcript run = Programs.run("c := make(chan int)\ngo func() { <-c }()\n<-c");
    assertThat(run)
        .extracting(Transcript::ending, Transcript::line)
        .containsExactly(Ending.DEADLOCKED, 5);
  }

  @Test
  void goroutinesThatNeverWaitShareAThread() {
    Transcript run =
        Programs.run(
            """
            c, sum := make(chan int, 20000), 0
            for range 20000 { go func() { c <- 1 }() }
            for range 20000 { sum += <-c }
            println(sum)
            """);
    assertThat(run.output()).isEqualTo("20000\n");
  }

  @Test
  void noThreadOutlivesItsRun() throws InterruptedException, ExecutionException {
    ThreadGroup group = new ThreadGroup("run");
    FutureTask<Integer> left =
        new FutureTask<>(
            () -> {
              Programs.run(
                  "c := make(chan int)\nfor range 5 { go func() { c <- 1; select {} }(); <-c }");
              return group.activeCount();
            });
    new Thread(group, left).start();
    assertThat(left.get()).isOne();
  }

  private static String detail(String program) {
    return Programs.run(program).detail();
  }
}
