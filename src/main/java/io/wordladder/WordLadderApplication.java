package io.wordladder;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.service.Settings;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.annotation.Bean;

/** Boot's error page is left out, because every error here is a problem detail. */
@SpringBootApplication(exclude = ErrorMvcAutoConfiguration.class, proxyBeanMethods = false)
@EnableConfigurationProperties(Settings.class)
public class WordLadderApplication {
    private static final int HEAP_PER_CONNECTION = 384 * 1024;

    public static void main(String[] args) {
        // Virtual threads are not time-sliced, and long work may hold one carrier thread for each core.
        int carriers = 2 * Runtime.getRuntime().availableProcessors();
        System.getProperties().putIfAbsent("jdk.virtualThreadScheduler.parallelism", Integer.toString(carriers));
        Dictionaries.prepareEnglish();
        // A stalled connection holds about 100 KiB of buffers, which no request's budget covers.
        long connections = Math.min(8192, Runtime.getRuntime().maxMemory() / HEAP_PER_CONNECTION);
        new SpringApplicationBuilder(WordLadderApplication.class)
                .properties("server.tomcat.max-connections=" + connections)
                .run(args);
    }

    /** The port opens only after this, so a ready service has its dictionaries indexed. */
    @Bean
    Dictionaries dictionaries(Settings settings) {
        return new Dictionaries(
                settings.dictionaryFolder(),
                settings.dictionaries(),
                settings.limits().wordLength());
    }

    @Bean
    ApplicationRunner finishEnglish(Dictionaries dictionaries) {
        return arguments -> dictionaries.finishEnglish();
    }
}
