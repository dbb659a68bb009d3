package org.goconform.reference.hooks;

/** A goroutine as the memory model sees it: what has happened before the point that it is at. */
public final class Strand {
  public final int id;
  private final boolean timed;
  private Clock clock = Clock.START;

  /** A stretch of a goroutine in which it lets no other know how far it is. */
  public record Epoch(int goroutine, int time) {
    public boolean precedes(Clock clock) {
      return time <= clock.of(goroutine);
    }
  }

  /** Unless it is {@code timed}, its clock stands still and costs nothing. */
  public Strand(int id, boolean timed) {
    this.id = id;
    this.timed = timed;
    release();
  }

  public Clock clock() {
    return clock;
  }

  public Epoch epoch() {
    return new Epoch(id, clock.of(id));
  }

  /** Ends an epoch, and gives what another goroutine may {@link #acquire}. */
  public Clock release() {
    Clock past = clock;
    clock = timed ? clock.tick(id) : clock;
    return past;
  }

  public void acquire(Clock past) {
    clock = timed ? clock.join(past) : clock;
  }
}
