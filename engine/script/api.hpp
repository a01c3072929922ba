#pragma once

#include "script/records.hpp"
#include "script/session.hpp"

#include <deque>

/// The one list of what scripts can call. Lua's tables, the annotations and the reference page are made from
/// it.
namespace antipode::scripting {

/// For a type of which a script sees only one, such as the World: where that is.
template <class Object>
Object& only(Session& session);

template <class Object>
struct IsOnly : std::false_type {};

template <class Object>
    requires IsOnly<Object>::value
Object& read(const Slot& slot, Tag<Object&> /*type*/) {
    return only<Object>(slot.session());
}

/// A function's last argument may be the Session, which Lua does not pass.
inline Session& read(const Slot& slot, Tag<Session&> /*type*/) {
    return slot.session();
}
/// One that takes a Slot reads it for itself.
inline Slot read(const Slot& slot, Tag<Slot> /*type*/) {
    return slot;
}

/// What a function returns if it has pushed its own result.
template <class Like>
struct Pushed {};

template <class Like>
void push(lua_State* /*lua*/, Pushed<Like> /*result*/) {}

template <class Like>
std::string type_name(Glossary& glossary, Tag<Pushed<Like>> /*type*/) {
    return type_name(glossary, Tag<Like>());
}

struct Signature {
    std::vector<std::string> arguments; ///< Their types.
    std::string result;
};

struct Function {
    std::string name;
    std::string title;                  ///< For messages: "Entity:go".
    std::vector<std::string> arguments; ///< Their names, with "self" first for a method.
    const char* help = "";
    const void* self_key = nullptr; ///< Of the metatable that its first argument must have.

    void (*code)() = nullptr; ///< Null for one that is written in Lua, or that a script defines.
    int (*call)(lua_State*, const Function&) = nullptr;
    std::function<Signature(Glossary&)> signature;

    Slot slot(lua_State* lua, std::size_t number) const {
        return {lua, static_cast<int>(number) + 1,
                number < arguments.size() ? std::string_view(arguments[number]) : ""};
    }
};

/// A reference to something that can be changed stays one, and all else is read as a value.
template <class Argument>
using ReadAs =
    std::conditional_t<IsOnly<std::remove_cvref_t<Argument>>::value || std::same_as<Argument, Session&>,
                       std::remove_cvref_t<Argument>&, std::remove_cvref_t<Argument>>;

template <class Result, class... Arguments>
struct Invoker {
    static int call(lua_State* lua, const Function& function) {
        return call_with(lua, function, std::index_sequence_for<Arguments...>());
    }

    template <std::size_t... Numbers>
    static int call_with([[maybe_unused]] lua_State* lua, const Function& function,
                         std::index_sequence<Numbers...> /*all*/) {
        const auto code = reinterpret_cast<Result (*)(Arguments...)>(function.code);
        if constexpr (std::is_void_v<Result>) {
            code(read(function.slot(lua, Numbers), Tag<ReadAs<Arguments>>())...);
            return 0;
        } else {
            push(lua, code(read(function.slot(lua, Numbers), Tag<ReadAs<Arguments>>())...));
            return 1;
        }
    }

    template <class Value>
    static std::string name(Glossary& glossary) {
        using Plain = std::remove_cvref_t<Value>;
        if constexpr (std::is_void_v<Plain>) {
            return "";
        } else if constexpr (IsOnly<Plain>::value) {
            return cpp_name<Plain>();
        } else {
            return type_name(glossary, Tag<Plain>());
        }
    }

    static Signature signature(Glossary& glossary) {
        return {{name<Arguments>(glossary)...}, name<Result>(glossary)};
    }
};

template <class Owner>
using SelfOf = std::conditional_t<IsOnly<Owner>::value, Owner&, Owner>;

/// A member function as a plain one.
template <auto Method, class Type = decltype(Method)>
struct Unbound;
template <auto Method, class Result, class Owner, class... Arguments>
struct Unbound<Method, Result (Owner::*)(Arguments...)> {
    static Result call(SelfOf<Owner> self, Arguments... arguments) { return (self.*Method)(arguments...); }
};
template <auto Method, class Result, class Owner, class... Arguments>
struct Unbound<Method, Result (Owner::*)(Arguments...) const> {
    static std::remove_cvref_t<Result> call(const Owner& self, Arguments... arguments) {
        return (self.*Method)(arguments...);
    }
};

/// A type that scripts hold, or the global functions if it has no key.
class Class {
public:
    std::string name;
    const char* help = "";
    const void* key = nullptr;
    std::string global{}; ///< Where scripts find the only one: "world", or "game.pace".

    std::deque<Function> functions{};
    std::span<const Member> fields{};
    void* (*owner_of_fields)(Session&) = nullptr;
    lua_CFunction destroy = nullptr;
    std::vector<std::pair<const char*, const char*>> left_out{}; ///< C++ functions, each with the reason.

    /// `arguments` are their names, with spaces between, and without "self". A name such as "__eq" is a
    /// metamethod.
    template <class Code>
    void add(const char* called, const char* arguments, const char* about, Code code) {
        add_code(called, arguments, about, +code);
    }
    template <auto Method>
    void add(const char* called, const char* arguments, const char* about) {
        add_code(called, arguments, about, &Unbound<Method>::call);
    }

    /// Describes one that is written in Lua. Each argument is "name:type".
    Function& declare(const char* called, const char* arguments, const char* result, const char* about);

    template <Tabled Object>
    void show_fields() {
        fields = members_of<Object>();
        owner_of_fields = [](Session& session) -> void* { return &only<Object>(session); };
    }

private:
    template <class Result, class... Arguments>
    void add_code(const char* called, const char* arguments, const char* about,
                  Result (*code)(Arguments...)) {
        using Calls = Invoker<Result, Arguments...>;
        adopt(declare(called, arguments, "", about), reinterpret_cast<void (*)()>(code), &Calls::call,
              &Calls::signature);
    }
    static void adopt(Function& function, void (*code)(), int (*call)(lua_State*, const Function&),
                      Signature (*signature)(Glossary&));
};

struct Api {
    std::deque<Class> classes;
    Class globals{"Functions", "Every script has these."};
    Class callbacks{"Callbacks", "A script defines those that it wants."};
    Class natives{"native"}; ///< For lua/runtime.lua alone.

    /// For a type that Lua holds in a box.
    template <class Value>
    Class& add_boxed(const char* name, const char* help) {
        Class& added = classes.emplace_back(Class{name, help, &registry_key<Value>});
        if constexpr (!std::is_trivially_destructible_v<Value>) {
            added.destroy = [](lua_State* lua) {
                within_box<Value>(lua_touserdata(lua, 1))->~Value();
                return 0;
            };
        }
        return added;
    }

    template <class Object>
    Class& add_only(const char* global, const char* help) {
        return classes.emplace_back(Class{cpp_name<Object>(), help, &registry_key<Object>, global});
    }
};

const Api& api();

// Each of these is in a file of its own.
void bind_world(Api& api);
void bind_entity(Api& api);
void bind_geometry(Api& api);
void bind_game(Api& api);
void bind_interface(Api& api);
void bind_runtime(Api& api);

/// Makes the metatables and the globals, and pushes the table of natives. That also has each class's methods.
void install_api(lua_State* lua);

/// Pushes the only one of its class.
void push_only(lua_State* lua, const void* key);

} // namespace antipode::scripting
