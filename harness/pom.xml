<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fourinarow</groupId>
    <artifactId>four-in-a-row</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>harness</artifactId>
  <description>Throw-away servers, databases and sockets, for the tests and for load runs</description>

  <dependencies>
    <dependency>
      <groupId>fourinarow</groupId>
      <artifactId>play</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- To skip a test whose program is missing. Load runs do without it. -->
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <version>${junit.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>harness</finalName>
  </build>
</project>
