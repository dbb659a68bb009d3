<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.goconform</groupId>
    <artifactId>goconform-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>goconform-guest</artifactId>
  <description>The guest runtime and driver, and their host side</description>

  <dependencies>
    <dependency>
      <groupId>org.goconform</groupId>
      <artifactId>goconform-reference</artifactId>
    </dependency>
    <dependency>
      <groupId>org.goconform</groupId>
      <artifactId>goconform-sh4</artifactId>
    </dependency>
    <dependency>
      <groupId>org.goconform</groupId>
      <artifactId>goconform-toolchains</artifactId>
    </dependency>
  </dependencies>
</project>
