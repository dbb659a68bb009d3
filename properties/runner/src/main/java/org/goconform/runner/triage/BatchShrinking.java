package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.reduce.Reducer;
import org.goconform.spec.Program;

/** Shrinks a batch in which the last program fails, although it passes by itself. */
final class BatchShrinking {
  /** Each candidate costs a build. */
  private static final int BUILDS = 80;

  private static final Program TRIVIAL =
      Program.parse("trivial.go", "package main\n\nfunc main() {\n\tprintln(1)\n}\n");

  private final Lane lane;
  private final Account account;
  private List<Specimen> batch;
  private int builds;

  BatchShrinking(Lane lane, Account account, Shrunk last) {
    this.lane = lane;
    this.account = account;
    batch = last.batch();
  }

  /**
   * The fewest and shortest programs of which the last still fails; none if it does not fail again.
   */
  List<Program> run() {
    if (batch.size() == 1 || !adopt(batch)) {
      return List.of();
    }
    dropEarlierOnes();
    for (int i = batch.size() - 1; i >= 0; i--) {
      if (!adopt(replaced(i, TRIVIAL))) {
        reduce(i);
      }
    }
    return batch.stream().map(Specimen::program).toList();
  }

  private void dropEarlierOnes() {
    for (int size = batch.size() / 2; size > 0; size /= 2) {
      for (int from = 0; from + size < batch.size(); ) {
        List<Specimen> fewer = new ArrayList<>(batch);
        fewer.subList(from, from + size).clear();
        from += fewer.size() > 1 && adopt(fewer) ? 0 : size;
      }
    }
  }

  private void reduce(int index) {
    Program member = batch.get(index).program();
    Vetting vetting = new Vetting(member, lane.info().word());
    Reducer.Oracle oracle =
        new Reducer.Oracle() {
          @Override
          public List<Integer> failing(List<Program> candidates) {
            return vetting.allows(candidates.get(0)) && adopt(replaced(index, candidates.get(0)))
                ? List.of(0)
                : List.of();
          }

          @Override
          public void adopted(Program program) {
            // A window of one takes whatever fails, as has been done.
          }

          @Override
          public boolean exhausted() {
            return builds >= BUILDS;
          }
        };
    new Reducer(member, new Reducer.Settings(lane.info().word(), 1, false), oracle).reduce();
  }

  private List<Specimen> replaced(int index, Program program) {
    List<Specimen> other = new ArrayList<>(batch);
    other.set(index, other.get(index).with(program));
    return other;
  }

  private boolean adopt(List<Specimen> candidate) {
    boolean fails =
        builds++ < BUILDS
            && lane.together(candidate, 1, lane.seed(), account)
                .get(candidate.size() - 1)
                .get(0)
                .failed();
    batch = fails ? candidate : batch;
    return fails;
  }
}
