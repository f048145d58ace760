package io.wordladder.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.oracle.Lists;
import io.wordladder.settings.Settings;
import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import tools.jackson.databind.json.JsonMapper;

/** The service beans alone, with the bundled dictionaries, default settings and no HTTP. */
public final class Services {
    private Services() {}

    public static ApplicationContext create() {
        return create(Lists.bundled());
    }

    public static ApplicationContext create(Dictionaries dictionaries) {
        AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
        context.registerBean(Settings.class, () -> new Binder().bindOrCreate("ladder", Settings.class));
        context.registerBean(MeterRegistry.class, SimpleMeterRegistry::new);
        context.registerBean(Dictionaries.class, () -> dictionaries);
        context.scan(LadderService.class.getPackageName());
        context.refresh();
        return context;
    }

    /** A request with these fields, and null in all others. */
    public static <T extends Record> T request(Class<T> type, Map<String, ?> fields) {
        return JsonMapper.shared().convertValue(fields, type);
    }
}
