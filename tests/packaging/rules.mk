# Installing and releasing, and checks that what the docs tell a user to type works.

.PHONY: install uninstall dist check-install check-docs check-junit check-make
CHECKS += check-install check-docs check-junit check-make
PREFIX ?= /usr/local
VERSION = $(shell sed -n 's/^.define PLAT_VERSION "\(.*\)"/\1/p' plat.h)
INSTALLED_HEADER = $(DESTDIR)$(PREFIX)/include/plat.h
INSTALLED_PC = $(DESTDIR)$(PREFIX)/share/pkgconfig/plat.pc
ARCHIVE = $(BUILD)/plat-$(VERSION).tar.gz

# pkg-config needs a backslash before each space in a path.
install: ## copy plat.h and a pkg-config file under PREFIX (/usr/local), inside DESTDIR if set
	mkdir -p "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(PREFIX)/share/pkgconfig"
	install -m 644 plat.h "$(INSTALLED_HEADER)"
	{ echo "prefix=$(PREFIX)" | sed 's/ /\\ /g'; echo "version=$(VERSION)"; cat tests/packaging/plat.pc.in; } >"$(INSTALLED_PC)"
	chmod 644 "$(INSTALLED_PC)"

uninstall: ## remove what `make install` copied
	rm -f "$(INSTALLED_HEADER)" "$(INSTALLED_PC)"

dist: ## pack the last commit as build/plat-VERSION.tar.gz
	@mkdir -p $(BUILD)
	git archive --prefix=plat-$(VERSION)/ -o $(ARCHIVE) HEAD

check-install: dist ## install from a fresh archive, and build against it with pkg-config and CMake
	@MAKE='$(MAKE)' sh tests/packaging/check_install.sh $(abspath $(ARCHIVE)) $(VERSION)

check-docs:
	@sh tests/packaging/check_docs.sh $(COMPILE)

check-make: ## check that the make files work in any order, and that this list has the docs' targets
	@MAKE='$(MAKE)' sh tests/packaging/check_make.sh $(FOLDERS)

check-junit:
	@rm -rf $(BUILD)/junit
	@$(MAKE) --no-print-directory junit
	@sh tests/packaging/check_junit.sh $(BUILD)/junit $(SUITES)
