package org.goconform.cli;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.targets.Transcript;

/**
 * The reference with a fault. {@code faulty:WORD} crashes on any program that has the word in it,
 * and {@code faulty:WORD,OTHER} also never answers one that has the other.
 */
public final class FaultyProvider implements TargetProvider {
  @Override
  public String kind() {
    return "faulty";
  }

  @Override
  public String usage() {
    return "faulty:WORD";
  }

  @Override
  public String summary() {
    return "The reference with a fault";
  }

  @Override
  public Target open(TargetRequest request) {
    String[] words = request.argument().orElseThrow(() -> new CannotRun("name a word")).split(",");
    Target sound = ReferenceTarget.of(request.name(), Profiles.LIBGODC);
    return new Target() {
      @Override
      public TargetInfo info() {
        return sound.info();
      }

      @Override
      public List<Transcript> run(List<Program> programs, long seed) {
        return programs.stream().map(program -> run(program, seed)).toList();
      }

      private Transcript run(Program program, long seed) {
        if (words.length > 1 && program.source().contains(words[1])) {
          waitForever();
        }
        return program.source().contains(words[0])
            ? new Transcript("", Ending.CRASHED, "fatal error\n" + Samples.MARKUP)
            : sound.run(List.of(program), seed).get(0);
      }
    };
  }

  private static void waitForever() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
  }
}
