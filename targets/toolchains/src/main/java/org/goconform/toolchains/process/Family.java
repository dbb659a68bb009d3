package org.goconform.toolchains.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process and every descendant that it was seen to have. */
final class Family {
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");

  private final ProcessHandle root;
  private final Map<ProcessHandle, Duration> cpuTimes = new LinkedHashMap<>();

  Family(ProcessHandle root) {
    this.root = root;
    cpuTimes.put(root, Duration.ZERO);
  }

  /** The CPU time that the members took since the last call. */
  synchronized Duration newCpuTime() {
    findMembers();
    Duration sum = Duration.ZERO;
    for (Map.Entry<ProcessHandle, Duration> member : cpuTimes.entrySet()) {
      Duration total = member.getKey().info().totalCpuDuration().orElse(member.getValue());
      sum = sum.plus(total.minus(member.setValue(total)));
    }
    return sum;
  }

  /** The resident bytes of the largest member, or 0 on a system without {@code /proc}. */
  synchronized long largestBytes() {
    return cpuTimes.keySet().stream().mapToLong(Family::residentBytes).max().orElse(0);
  }

  /** Kills the root first, so that it starts nothing more. */
  synchronized void kill() {
    findMembers();
    cpuTimes.keySet().forEach(ProcessHandle::destroyForcibly);
  }

  private void findMembers() {
    cpuTimes.keySet().removeIf(member -> !member.isAlive());
    if (root.isAlive()) {
      root.descendants().forEach(member -> cpuTimes.putIfAbsent(member, Duration.ZERO));
    }
  }

  private static long residentBytes(ProcessHandle process) {
    try {
      Path status = Path.of("/proc", Long.toString(process.pid()), "status");
      Matcher match = RESIDENT.matcher(Files.readString(status));
      return match.find() ? Long.parseLong(match.group(1)) << 10 : 0;
    } catch (IOException goneOrNoProc) {
      return 0;
    }
  }
}
