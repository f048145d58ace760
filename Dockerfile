FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml ./
COPY src/main src/main
RUN mvn -B -q -Pimage package -Dmaven.test.skip -Dspotless.check.skip
RUN java -Djarmode=tools -jar target/word-ladder.jar extract --layers --destination layers

FROM eclipse-temurin:25-jre
LABEL org.opencontainers.image.title="Word Ladder" org.opencontainers.image.version="3.0.0"
# The health check needs openssl for TLS. The base image has it, and the build stops if a later one does not.
RUN openssl version
WORKDIR /app
COPY --from=build /build/layers/dependencies ./
COPY --from=build /build/layers/application ./
COPY src/main/docker ./
# Records the classes that starting and answering need, so that every later start finds them ready.
RUN bash train.sh
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s CMD ["bash", "healthcheck.sh"]
# No shell in between, so SIGTERM reaches the JVM.
ENTRYPOINT ["java", "@jvm.options", "-XX:AOTCache=word-ladder.aot", "-jar", "word-ladder.jar"]
