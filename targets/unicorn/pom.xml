<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.goconform</groupId>
    <artifactId>goconform-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>goconform-unicorn</artifactId>
  <description>The guest on ARM, run by Unicorn</description>

  <dependencies>
    <dependency>
      <groupId>org.goconform</groupId>
      <artifactId>goconform-guest</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.zhkl0228</groupId>
      <artifactId>unicorn</artifactId>
    </dependency>
    <!-- Unicorn's loader logs through SLF4J, which prints a banner when it has no backend. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>1.7.30</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
